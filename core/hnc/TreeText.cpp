#include "TreeText.h"

#include "base/Tr.h"

namespace tenure::hnc {
namespace {

class TreePrinter
{
public:
    explicit TreePrinter(const Forest &forest) : m_forest(forest) {}

    void addRoot(const Forest::Node &root)
    {
        addLine(root, {});
        addChildren(root, {});
    }

    QString finish()
    {
        if (m_hasSubnamespaces)
            m_text += "\n[s] indicates subnamespaces\n";
        if (!m_footnotes.isEmpty())
            m_text += "\nConditions:\n";
        for (qsizetype i = 0; i < m_footnotes.size(); ++i)
            m_text += QString::number(i + 1) + ") " + m_footnotes.at(i) + u'\n';
        return m_text;
    }

private:
    void addChildren(const Forest::Node &parent, const QString &indent)
    {
        for (const QString &name : parent.children) {
            const Forest::Node &child = *m_forest.find(name);
            const bool isLast = name == parent.children.last();
            m_hasSubnamespaces = m_hasSubnamespaces || child.isSubnamespace();
            addLine(child, indent + (isLast ? "└── " : "├── ") + (child.isSubnamespace() ? "[s] " : ""));
            addChildren(child, indent + (isLast ? "    " : "│   "));
        }
    }

    void addLine(const Forest::Node &node, const QString &lead)
    {
        QStringList marks;
        for (const Condition &condition : node.hierarchy.conditions) {
            int &number = m_numbers[condition.text()];
            if (number == 0) {
                m_footnotes.append(condition.text());
                number = int(m_footnotes.size());
            }
            marks.append(QString::number(number));
        }
        m_text += lead + node.name + (marks.isEmpty() ? QString() : " (" + marks.join(u',') + u')') + u'\n';
    }

    const Forest &m_forest;
    QString m_text;
    QStringList m_footnotes;
    QHash<QString, int> m_numbers;
    bool m_hasSubnamespaces = false;
};

} // namespace

Result<QString> treeText(const Forest &forest, const QStringList &names)
{
    TreePrinter printer(forest);
    for (const QString &name : names.isEmpty() ? forest.roots() : names) {
        const Forest::Node *root = forest.find(name);
        if (!root) {
            return Error(Error::Kind::NotFound, Tr::tr("The cluster has no namespace “%1”.").arg(name),
                         Tr::tr("“tenurectl tree” shows them all."));
        }
        printer.addRoot(*root);
    }
    return printer.finish();
}

} // namespace tenure::hnc
