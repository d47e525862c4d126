"""dialog-runtime beside Rasa, fastText, scikit-learn and MiniLM, on the same work. It needs the `benchmarks` extra."""
