#include "NamespaceSite.h"

#include "base/Yaml.h"

#include <QComboBox>

namespace tenure::test {

QString NamespaceSite::hierarchyPath(const QString &ns)
{
    return hnc::Hierarchy::resource().in(ns).path("hierarchy");
}

bool NamespaceSite::addFullNamespace(const QString &name, const QString &parent)
{
    if (!api("POST", "/api/v1/namespaces", {{"metadata", QJsonObject{{"name", name}}}}).ok())
        return false;
    const QJsonObject hierarchy{{"apiVersion", hnc::Hierarchy::resource().apiVersion()},
                                {"kind", "HierarchyConfiguration"},
                                {"metadata", QJsonObject{{"name", "hierarchy"}}},
                                {"spec", QJsonObject{{"parent", parent}}}};
    return eventually([&] {
        if (!parent.isEmpty() && parentOf(name) != parent)
            api("POST", hnc::Hierarchy::resource().in(name).path(), hierarchy);
        const QJsonValue labels = get("/api/v1/namespaces/" + name).value("metadata")["labels"];
        return labels[hnc::depthLabel(parent.isEmpty() ? name : parent)].isString();
    });
}

bool NamespaceSite::add(const QString &ns, const QString &plural, const QString &yaml)
{
    const auto documents = parseYaml(yaml);
    return documents &&
           api("POST", kube::Resource("v1", plural).in(ns).path(), documents->first().value.toObject()).ok();
}

QString NamespaceSite::parentOf(const QString &ns)
{
    return get(hierarchyPath(ns)).value("spec")["parent"].toString();
}

QStringList NamespaceSite::copiesOf(const QString &plural, const QString &name)
{
    const QString path =
        kube::Resource("v1", plural).labelled(hnc::inheritedLabel).withFields("metadata.name=" + name).listPath();
    QStringList namespaces;
    const QJsonArray copies = get(path).value("items").toArray();
    for (const auto &copy : copies)
        namespaces.append(copy.toObject().value("metadata")["namespace"].toString());
    namespaces.sort();
    return namespaces;
}

QString statusInTree(Console &console, const QString &ns)
{
    return console.row(namespaceTree, ns).siblingAtColumn(2).data().toString();
}

bool chooseEntry(Console &console, const QString &box, const QString &entry)
{
    auto *choices = console.find<QComboBox>(box);
    if (!choices || !eventually([choices] { return choices->isEnabled(); }))
        return false;
    QTest::keyClick(choices, Qt::Key_Home);
    for (int index = 0; index < choices->findText(entry); ++index)
        QTest::keyClick(choices, Qt::Key_Down);
    return choices->currentText() == entry;
}

} // namespace tenure::test
