<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tenure.Tenure</id>
  <name>Tenure</name>
  <summary>Share a supercomputer or Kubernetes cluster among tenants</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Tenure is a console for people who share an HPE Cray CSM system or a Kubernetes cluster among tenants.
      Edits become one plan, which is reviewed, applied, verified in each system and can be undone.
    </p>
    <ul>
      <li>Browse and change the tree of hierarchical namespaces</li>
      <li>Edit tenants, and pick their nodes on a map</li>
      <li>Check and roll out Slurm's configuration</li>
      <li>Edit YuniKorn's queues and Landlord's values</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tenure.Tenure.desktop</launchable>
  <provides>
    <binary>tenure</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
