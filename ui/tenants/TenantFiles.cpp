#include "TenantFiles.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "site/Manifests.h"
#include "ui/widgets/TextDialog.h"

#include <QFileDialog>

namespace tenure::ui {
namespace {

void saveManifests(QWidget *parent, const QMap<QString, tapms::Manifest> &manifests, const tapms::Api &api)
{
    QStringList documents;
    for (auto it = manifests.begin(); it != manifests.end(); ++it)
        documents.append(toYaml(it->object(it.key(), api.apiVersion())));
    const QString suggested = (manifests.size() == 1 ? manifests.firstKey() : QStringLiteral("tenants")) + ".yaml";
    const QString path =
        QFileDialog::getSaveFileName(parent, Tr::tr("Export Manifest"), suggested, manifestFileFilter());
    if (path.isEmpty())
        return;
    if (const Status written = writeTextFile(path, documents.join("---\n")); !written)
        showFailure(parent, Tr::tr("Export Manifest"), written.error().text());
}

} // namespace

void exportLiveTenants(QWidget *parent, const site::Snapshot &snapshot, const QStringList &names)
{
    QMap<QString, tapms::Manifest> manifests;
    for (const QString &name : names) {
        if (const tapms::Tenant *tenant = snapshot.tenant(name))
            manifests.insert(name, tenant->manifest());
    }
    saveManifests(parent, manifests, snapshot.api);
}

void exportDraftedTenant(QWidget *parent, const site::Draft &draft, const QString &name)
{
    saveManifests(parent, {{name, draft.tenant(name)}}, draft.snapshot().api);
}

Result<QStringList> importManifests(site::Draft &draft, const QString &path)
{
    site::Manifests manifests;
    manifests.add(QFileInfo(path).fileName(), readTextFile(path));
    const Problems problems = hasErrors(manifests.problems()) ? manifests.problems() : manifests.draftInto(draft);
    QStringList errors;
    for (const Problem &problem : problems) {
        if (problem.isError())
            errors.append(problem.location() + ": " + problem.message);
    }
    if (!errors.isEmpty())
        return Error(Error::Kind::Invalid, errors.mid(0, 4).join(u'\n'), Tr::tr("Nothing was imported."));
    return manifests.tenantNames();
}

QString manifestFileFilter()
{
    return Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)");
}

} // namespace tenure::ui
