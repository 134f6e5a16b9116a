"""What commands and edits did. Rules, receipts and signs share it. It is not part of the public interface."""
