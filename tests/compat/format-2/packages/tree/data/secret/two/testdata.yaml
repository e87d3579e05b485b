on_reject: continue
accept_score: 30
range: 0 60
grader_flags: sum accept_if_any_accepted
