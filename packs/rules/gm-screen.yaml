name: The GM's Screen
pages:
  - { name: At a Glance, file: gm-screen.md }
