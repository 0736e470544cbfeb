#pragma once

#include "site/Draft.h"

class QWidget;

namespace tenure::ui {

/// Asks for a file and writes the tenants' clean manifests to it, as they are on the site.
void exportLiveTenants(QWidget *parent, const site::Snapshot &snapshot, const QStringList &names);

/// The same, as they will be once the draft is applied.
void exportDraftedTenant(QWidget *parent, const site::Draft &draft, const QString &name);

/// Adds a file's manifests to the draft, and gives the tenants' names; or changes nothing and says why.
Result<QStringList> importManifests(site::Draft &draft, const QString &path);

QString manifestFileFilter();

} // namespace tenure::ui
