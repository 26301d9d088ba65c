"""What a server adds for a class: routes, shared searches, turns and jobs."""
