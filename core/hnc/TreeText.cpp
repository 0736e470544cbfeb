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
        m_text += nameWithNotes(root) + u'\n';
        addChildren(root, {});
    }

    /// Also numbers the footnotes that are new.
    QString nameWithNotes(const Forest::Node &node)
    {
        QList<int> numbers;
        for (const Condition &condition : node.hierarchy.conditions) {
            int &number = m_numbers[condition.text()];
            if (number == 0) {
                m_footnotes.append(condition.text());
                number = int(m_footnotes.size());
            }
            numbers.append(number);
        }
        std::ranges::sort(numbers);
        QStringList marks;
        for (const int number : std::as_const(numbers))
            marks.append(QString::number(number));
        return marks.isEmpty() ? node.name : node.name + " (" + marks.join(u',') + u')';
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
        // The plugin does not print the child that closes a cycle, but counts it for footnotes and branches.
        const QStringList cycle = m_forest.cycleOf(parent.name);
        QStringList children = parent.children;
        if (!cycle.isEmpty()) {
            children.append(cycle.last());
            children.sort();
        }
        for (const QString &name : std::as_const(children)) {
            const Forest::Node &child = *m_forest.find(name);
            const QString text = nameWithNotes(child);
            if (cycle.contains(name))
                continue;
            const bool isLast = name == children.constLast();
            m_hasSubnamespaces = m_hasSubnamespaces || child.isSubnamespace();
            m_text += indent + (isLast ? "└── " : "├── ") + (child.isSubnamespace() ? "[s] " : "") + text + u'\n';
            addChildren(child, indent + (isLast ? "    " : "│   "));
        }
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
    for (const QString &name : names.isEmpty() ? forest.names() : names) {
        const Forest::Node *root = forest.find(name);
        if (!root) {
            return Error(Error::Kind::NotFound, Tr::tr("The cluster has no namespace “%1”.").arg(name),
                         Tr::tr("“tenurectl tree” shows them all."));
        }
        // The plugin numbers the footnotes of each namespace that it passes over in search of roots.
        if (names.isEmpty() && !root->shownParent.isEmpty())
            printer.nameWithNotes(*root);
        else
            printer.addRoot(*root);
    }
    return printer.finish();
}

} // namespace tenure::hnc
