"""What commands and edits did. Rules, receipts and marks share it. It is not part of the public interface."""
