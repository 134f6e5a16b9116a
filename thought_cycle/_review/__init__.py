"""Getting turns reviewed: choosing the model, saving its answers, and asking it in a batch or in the background."""
