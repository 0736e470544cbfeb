#include "Inputs.h"

namespace tenure::test {
namespace {

constexpr int leavesPerParent = 50;

} // namespace

QString slurmConfiguration(int lines)
{
    QString text = "ClusterName=large\nSlurmctldHost=ctl\nSelectType=select/cons_tres\n";
    for (int node = 1; node <= lines - 4; ++node)
        text += QString::asprintf("NodeName=nid%06d CPUs=128 RealMemory=%d\n", node, 480'000 + node);
    return text + "PartitionName=workq Nodes=ALL Default=YES\n";
}

QString queueConfiguration(int queues)
{
    QString text = "partitions:\n- name: default\n  placementrules:\n  - name: provided\n  queues:\n"
                   "  - name: root\n    submitacl: '*'\n    queues:\n";
    for (int queue = 0; queue < queues; ++queue) {
        if (queue % leavesPerParent == 0)
            text += QString::asprintf("    - name: p%d\n      queues:\n", queue / leavesPerParent);
        text += QString::asprintf("      - name: q%d\n        maxapplications: 50\n        resources:\n"
                                  "          max: {vcore: 64, memory: 256Gi}\n",
                                  queue);
    }
    return text;
}

QString podManifests(int pods, int queues)
{
    QString text;
    for (int pod = 0; pod < pods; ++pod) {
        text += QString::asprintf("---\nkind: Pod\nmetadata:\n  name: job-%d\n  namespace: work\n"
                                  "  labels: {applicationId: job-%d, queue: root.p%d.q%d}\n"
                                  "spec:\n  containers:\n  - resources: {requests: {cpu: 1, memory: 1Gi}}\n",
                                  pod, pod, pod % queues / leavesPerParent, pod % queues);
    }
    return text;
}

QString landlordValues(int tenants)
{
    QString text = "global:\n  tenantHostPrefix: tenants.example.edu\ntenants:\n";
    for (int tenant = 0; tenant < tenants; ++tenant) {
        text += QString("  lab-%1:\n    domains: [lab-%1.example.edu]\n    rbac:\n      - group: lab-%1.devs\n"
                        "    quotas:\n      cpu: 2\n      memory: 2Gi\n")
                    .arg(tenant);
    }
    return text;
}

} // namespace tenure::test
