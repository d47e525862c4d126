"""The kinds of answer: template, retrieval, decoder, database and hook."""
