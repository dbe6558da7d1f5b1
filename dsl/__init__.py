"""The rule language: rule files go in, and a checked program or diagnostics come out."""
