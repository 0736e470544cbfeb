# Tenants of the production cluster.
global:
  tenantHostPrefix: tenants.example.edu

x-gpu: &gpu
  tolerations:
    - key: example.edu/gpu
      operator: Exists
      effect: NoSchedule
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: example.edu/pool, operator: In, values: [gpu]}

tenants:
  # Physics
  phys-sim:
    <<: *gpu
    domains:
      - sim.example.edu # the public site
      - "*.physics.example.edu"
    rbac:
      - group: phys.admins
        exec: true
      - group: phys.students
    flux:
      branch: production
    quotas:
      cpu: 2
      memory: 1.5Gi # agreed for this year

  lib-catalog:
    domains: [catalog.example.edu]
    rbac:
      - group: lib.devs
    logging:
      splunkIndex: library
    costCentre: "0042"

  it-scratch:
