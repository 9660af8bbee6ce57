# Prometheus alert rules, evaluated for each replica. docs/hosting.md describes them.
groups:
  - name: rehearsal
    rules:
      # The minimum count keeps one failure on an idle server from firing the alert.
      - alert: RehearsalModelFailures
        expr: |
          increase(rehearsal_model_failures_total[10m]) / increase(rehearsal_model_calls_total[10m]) > 0.05
          and increase(rehearsal_model_failures_total[10m]) >= 3
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of {{ $labels.model }} model calls fail on {{ $labels.instance }}."

      - alert: RehearsalSlowTurns
        expr: |
          1 - increase(rehearsal_turn_seconds_bucket{le="10.0"}[10m])
            / ignoring (le) increase(rehearsal_turn_seconds_count[10m]) > 0.05
          and increase(rehearsal_turn_seconds_count[10m])
            - ignoring (le) increase(rehearsal_turn_seconds_bucket{le="10.0"}[10m]) >= 3
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of turns take over 10 s on {{ $labels.instance }}."

      # deriv() is per second, so 600 times it is the rise in 10 minutes.
      - alert: RehearsalModelQueueGrowing
        expr: |
          avg_over_time(rehearsal_queue[5m]) >= 4
          and deriv(rehearsal_queue[10m]) * 600 >= 2
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The model queue is growing on {{ $labels.instance }}."

      - alert: RehearsalSeatQueueGrowing
        expr: |
          avg_over_time(rehearsal_learners{place="waiting"}[5m]) >= 4
          and deriv(rehearsal_learners{place="waiting"}[10m]) * 600 >= 2
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The queue for a seat is growing on {{ $labels.instance }}."

      # Only Rehearsal exports the limit, so other jobs' processes do not match.
      - alert: RehearsalMemoryHigh
        expr: process_resident_memory_bytes / rehearsal_memory_limit_bytes > 0.9
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} uses {{ $value | humanizePercentage }} of its memory limit."
