#include "Parts.h"

namespace tenure::sandbox {

QJsonObject slurmClusterDefinition()
{
    const QJsonObject schema = manifest(R"(
type: object
description: A Slurm cluster that belongs to one tenant.
required: [spec]
properties:
  status: {type: object, x-kubernetes-preserve-unknown-fields: true}
  spec:
    type: object
    required: [tapmsTenantName, slurmctld, slurmdbd, config]
    properties:
      tapmsTenantName: {type: string, description: The Tenant that this cluster belongs to.}
      tapmsTenantVersion: {type: string, description: The API version through which the Tenant is read.}
      slurmctld:
        type: object
        description: The controller and its backup.
        required: [ip, host, backupIP, backupHost]
        properties:
          image: &image {type: string, description: The container image.}
          ip: &ip {type: string, format: ipv4, description: An address on the high-speed network that nothing else uses.}
          host: &host {type: string, description: The host name that goes with the address.}
          backupIP: *ip
          backupHost: *host
          livenessProbe: &probe
            type: object
            description: When Kubernetes restarts a container that does not answer.
            properties:
              enabled: {type: boolean, description: Whether the container is probed.}
              initialDelaySeconds: {type: integer, minimum: 0, description: The wait before the first probe.}
              periodSeconds: {type: integer, minimum: 1, description: The time between probes.}
              timeoutSeconds: {type: integer, minimum: 1, description: How long a probe may take.}
          pvc:
            type: object
            description: The volume that holds the controller's jobs and node states.
            default: {}
            properties:
              storage: {type: string, default: 10Gi, description: The size of the volume.}
              storageClassName: {type: string, default: ceph-cephfs-external, description: The kind of storage.}
      slurmdbd:
        type: object
        description: The accounting daemon and its backup.
        required: [ip, host, backupIP, backupHost]
        properties: {image: *image, ip: *ip, host: *host, backupIP: *ip, backupHost: *host, livenessProbe: *probe}
      munge:
        type: object
        description: How the cluster's daemons and nodes prove who they are.
        default: {}
        properties:
          image: *image
          keyLength:
            {type: integer, minimum: 32, maximum: 1024, default: 1024,
             description: The length of the key in bytes. A new length makes a new key.}
      sssd:
        type: object
        description: How the daemons look users up.
        properties:
          image: *image
          sssdConf: {type: string, description: The text of sssd.conf.}
      macvlan:
        type: object
        description: How the pods join the high-speed network.
        properties:
          master: {type: string, description: The host's interface.}
          subnet: {type: string, description: The network's range of addresses.}
      config:
        type: object
        description: The Job that generates slurm.conf.
        required: [hsmGroup]
        properties:
          image: *image
          hsmGroup: {type: string, description: The HSM group whose compute nodes make up the cluster.}
      pxc:
        type: object
        description: The accounting database.
        default: {}
        x-kubernetes-preserve-unknown-fields: true
        properties:
          enabled: {type: boolean, default: true, description: Whether the cluster has a database of its own.}
          image:
            type: object
            description: The container image.
            properties:
              repository: {type: string, description: The image's name.}
              tag: {type: string, description: The image's version.}
          data:
            type: object
            description: The volume that holds the accounting data.
            default: {}
            x-kubernetes-preserve-unknown-fields: true
            properties:
              storage: {type: string, default: 20Gi, description: The size of the volume.}
              storageClassName: {type: string, default: k8s-block-replicated, description: The kind of storage.}
)");
    return definition("wlm.hpe.com", "SlurmCluster", "Namespaced", {{"v1alpha1", schema}}, true);
}

} // namespace tenure::sandbox
