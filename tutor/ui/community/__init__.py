"""The tab for offering, voting on and moderating shared scenes."""
