"""The balance report, in words and plots."""
