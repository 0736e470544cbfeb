#include "YuniKorn.h"

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

namespace {

constexpr auto installation = R"(
apiVersion: v1
kind: ConfigMap
metadata: {name: yunikorn-defaults, namespace: yunikorn}
data:
  admissionController.filtering.bypassNamespaces: ^kube-system$,^services$
  service.clusterId: sandbox
---
apiVersion: v1
kind: ConfigMap
metadata: {name: yunikorn-configs, namespace: yunikorn}
data:
  queues.yaml: |
    partitions:
      - name: default
        placementrules:
          # A pod may choose its queue; otherwise its namespace does.
          - name: provided
          - name: tag
            value: namespace
          - name: fixed
            value: root.default
        queues:
          - name: root
            submitacl: '*'
            queues:
              - name: default
                resources:
                  max: {vcore: 4, memory: 8Gi}
              - name: research
                resources:
                  guaranteed: {vcore: 8, memory: 16Gi}
                  max: {vcore: 16, memory: 64Gi}
                limits:
                  - limit: the climate group
                    groups: [climate]
                    maxresources: {vcore: 12}
                  - limit: one job each
                    users: ['*']
                    maxapplications: 1
              - name: web
                resources:
                  guaranteed: {vcore: 2, memory: 4Gi}
                  max: {vcore: 8, memory: 16Gi}
---
apiVersion: v1
kind: Service
metadata: {name: yunikorn-service, namespace: yunikorn}
spec:
  clusterIP: None
  ports: [{name: yunikorn-core, port: 9080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: yunikorn-scheduler, namespace: yunikorn, labels: {app: yunikorn}}
spec:
  replicas: 0
  selector: {matchLabels: {app: yunikorn}}
  template:
    metadata: {labels: {app: yunikorn}}
    spec:
      containers: [{name: yunikorn-scheduler-k8s, image: "apache/yunikorn:scheduler-1.5.1"}]
)";

constexpr auto scheduledPod = R"(
apiVersion: v1
kind: Pod
metadata:
  name: ${name}
  namespace: ${ns}
  labels: {applicationId: "${application}", queue: "${queue}"}
  annotations: {yunikorn.apache.org/user.info: '{"user":"${user}","groups":["${group}"]}'}
spec:
  schedulerName: yunikorn
  containers: [{name: main, image: busybox, resources: {requests: {cpu: "${cpu}", memory: "${memory}"}}}]
)";

} // namespace

YuniKorn YuniKorn::seed(const QString &nodeName)
{
    YuniKorn seed{{}, manifests(installation)};
    for (const char *name : {"yunikorn", "research", "web"})
        seed.namespaces.append(newObject("v1", "Namespace", {}, name));

    const QStringList columns{"ns", "name", "application", "queue", "user", "group", "cpu", "memory"};
    const auto addPod = [&](const QStringList &row, bool runs) {
        Substitutions values;
        for (qsizetype i = 0; i < columns.size(); ++i)
            values.insert(columns[i], row[i]);
        QJsonObject pod = manifest(scheduledPod, values);
        if (runs)
            put(pod, "spec.nodeName", nodeName);
        seed.objects.append(pod);
        seed.runningPods += runs ? 1 : 0;
    };
    addPod({"research", "ocean-1", "ocean-1", "root.research", "user-a", "climate", "6", "24Gi"}, true);
    addPod({"research", "ocean-2", "ocean-2", "root.research", "user-a", "climate", "2", "8Gi"}, false);
    addPod({"research", "protein-1", "protein-1", "root.research", "user-b", "biology", "4", "12Gi"}, true);
    addPod({"web", "portal-1", "yunikorn-web-autogen", "root.default", "user-c", "staff", "1500m", "2Gi"}, true);
    addPod({"web", "portal-2", "yunikorn-web-autogen", "root.default", "user-c", "staff", "1500m", "2Gi"}, true);
    return seed;
}

Task<Status> YuniKorn::disownLabels(kube::Client &client)
{
    const kube::Resource pods = kube::Resource("v1", "pods").in("web");
    const QJsonObject patch = manifest("metadata: {managedFields: [{}]}");
    const auto caught = co_await client.list(pods);
    if (!caught)
        co_return caught.error();
    for (const QJsonObject &pod : *caught) {
        if (const auto patched = co_await client.patch(pods, nameOf(pod), patch); !patched)
            co_return patched.error();
    }
    co_return Ok();
}

} // namespace tenure::sandbox
