"""Chat logs and labelled examples, in the files that people have them in. `reader.LogReader` is the way in."""
