#include "Recording.h"

#include "base/TextFile.h"
#include "support/Registry.h"

namespace tenure::test {

QString hncRecording(const QString &name)
{
    const auto text = readTextFile(sharedPath("recorded/hnc/" + name));
    return text ? *text : QString();
}

hnc::Forest recordedForest(const QString &name)
{
    QMap<QString, hnc::Namespace> namespaces;
    kube::Collection<hnc::Hierarchy> hierarchies;
    for (const QString &line : hncRecording(name).split(u'\n', Qt::SkipEmptyParts)) {
        const auto text = JsonText::parse(line.toUtf8());
        const JsonView object = text->root();
        const QString key = kube::Meta::read(object).key();
        if (object["kind"].bytes() == "Namespace")
            namespaces.insert(key, hnc::Namespace::read(object));
        else if (object["kind"].bytes() == "HierarchyConfiguration")
            hierarchies.value.insert(key, hnc::Hierarchy::read(object));
    }
    return {namespaces, hierarchies};
}

} // namespace tenure::test
