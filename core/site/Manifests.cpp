#include "Manifests.h"

#include "TenantChecks.h"
#include "base/Tr.h"
#include "slurm/Manifest.h"
#include "tapms/Import.h"

namespace tenure::site {

void Manifests::add(const QString &file, const Result<QString> &text)
{
    const auto documents = text ? parseYaml(*text) : text.error();
    if (!documents) {
        m_problems.append({.code = text ? "manifest.syntax" : "manifest.unreadable",
                           .message = documents.error().text(),
                           .place = {.file = file, .line = yamlErrorLine(documents.error())}});
        return;
    }
    if (documents->isEmpty())
        m_problems.append(
            {.code = "manifest.empty", .message = Tr::tr("It holds no manifest."), .place = {.file = file}});
    for (const YamlDocument &document : *documents)
        addDocument(file, document);
}

void Manifests::addDocument(const QString &file, const YamlDocument &document)
{
    const QString kind = document.value["kind"].toString();
    if (kind.endsWith("List")) {
        const qsizetype count = document.value["items"].toArray().size();
        for (int i = 0; i < count; ++i)
            addDocument(file, document.below(document.value["items"][i], QString("items[%1]").arg(i)));
        return;
    }
    const Entry entry{file, document};
    const auto refuse = [&](const char *code, const QString &path, const QString &message) {
        m_problems.append({.code = code, .message = message, .place = {.file = file, .line = document.lineOf(path)}});
    };
    if (!entry.isTenant() && kind != u"SlurmCluster") {
        refuse("manifest.kind", "kind", Tr::tr("The kind must be Tenant or SlurmCluster, not “%1”.").arg(kind));
        return;
    }
    if (m_identities.contains(kind + u'/' + entry.name()))
        refuse("manifest.duplicate", "metadata.name", Tr::tr("%1 %2 is given twice.").arg(kind, entry.name()));
    m_identities.insert(kind + u'/' + entry.name());

    Problems shape = entry.isTenant() ? tapms::checkShape(document) : Problems();
    for (Problem &problem : shape)
        problem.place.file = file;
    m_problems += shape;
    if (!hasErrors(shape))
        m_entries.append(entry);
}

Problems Manifests::checkOffline() const
{
    QMap<QString, tapms::Manifest> manifests;
    QMap<QString, tapms::Spec> specs;
    for (const Entry &entry : m_entries) {
        if (!entry.isTenant())
            continue;
        const QJsonObject object = entry.document.value.toObject();
        manifests[entry.name()] =
            tapms::applyObject(tapms::Manifest(), object, tapms::Api(object["apiVersion"].toString()));
        specs[entry.name()] = manifests[entry.name()].spec();
    }
    const Snapshot nothing;
    const Claims claims(nothing, specs);
    Problems problems;
    for (const QString &name : tenantNames())
        problems += checkTenant(nothing, claims, name, manifests[name]);
    locate(problems);
    return m_problems + problems;
}

Problems Manifests::draftInto(Draft &draft) const
{
    Problems problems;
    QList<Edit> edits;
    for (const Entry &entry : m_entries) {
        const QJsonObject object = entry.document.value.toObject();
        if (entry.isTenant()) {
            const tapms::Manifest applied =
                tapms::applyObject(draft.tenant(entry.name()), object, draft.snapshot().api);
            edits.append({tapms::tenantTarget(entry.name()), {}, applied.value()});
        } else if (const auto edit = slurm::editFromManifest(draft.snapshot().slurm, object)) {
            edits.append(*edit);
        } else {
            problems.append({.code = "slurm.manifest",
                             .message = edit.error().text(),
                             .place = {.file = entry.file, .line = entry.document.lineOf({})}});
        }
    }
    if (hasErrors(problems))
        return problems;
    const Draft::Batch batch(draft);
    for (const Edit &edit : std::as_const(edits))
        draft.set(edit.target, edit.after);
    return problems;
}

void Manifests::locate(Problems &problems) const
{
    QHash<QString, const Entry *> tenants;
    for (const Entry &entry : m_entries) {
        if (entry.isTenant())
            tenants.insert(entry.name(), &entry);
    }
    for (Problem &problem : problems) {
        const QString &name = problem.place.target.name;
        if (const Entry *entry = tenants.value(name); entry && problem.place.target == tapms::tenantTarget(name)) {
            problem.place.file = entry->file;
            problem.place.line = tapms::lineOfProblem(problem, entry->document);
        }
    }
}

QStringList Manifests::tenantNames() const
{
    QStringList names;
    for (const Entry &entry : m_entries) {
        if (entry.isTenant())
            names.append(entry.name());
    }
    return names;
}

} // namespace tenure::site
