"""A tournament's results as clubs publish them: rankings, travellers, scorecards and hand records."""
