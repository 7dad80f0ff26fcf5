"""Sets of deals that each person plays once, alone, at any time: daily deals, scores to beat and lessons."""
