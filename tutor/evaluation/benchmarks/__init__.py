"""Latency and throughput benchmarks behind `tutor bench`."""
