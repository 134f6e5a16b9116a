"""Tools for prose that the other packages share. They are not part of the public interface."""
