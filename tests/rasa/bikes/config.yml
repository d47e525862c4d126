language: en
pipeline:
  - name: DIETClassifier
