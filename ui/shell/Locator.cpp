#include "Locator.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStandardItemModel>

namespace tenure::ui {

Locator::Locator(const site::Snapshot &snapshot)
    : m_snapshot(snapshot), m_completer(new QCompleter(this)), m_matches(new QStandardItemModel(this))
{
    setAccessibleName(Tr::tr("Go to anything"));
    setPlaceholderText(Tr::tr("Go to anything (Ctrl+K)"));
    addAction(icon("search", Tone::Neutral), LeadingPosition);
    m_completer->setModel(m_matches);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(14);
    m_completer->popup()->setAccessibleName(Tr::tr("Matches"));

    connect(this, &QLineEdit::textEdited, this, &Locator::search);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) {
                clear();
                emit chosen({.target = m_targets.value(index.row())});
            });
}

void Locator::search(const QString &text)
{
    constexpr int mostOfAKind = 12;
    const QString wanted = text.trimmed();
    m_matches->clear();
    m_targets.clear();
    QHash<QString, int> counts;
    const auto offer = [&](const QString &name, const char *iconName, const auto &targetOf) {
        if (name.contains(wanted, Qt::CaseInsensitive) && ++counts[iconName] <= mostOfAKind) {
            m_matches->appendRow(new QStandardItem(icon(iconName), name));
            m_targets.append(targetOf(name.section(u' ', 0, 0)));
        }
    };
    if (!wanted.isEmpty()) {
        for (auto it = m_snapshot.tenants->keyBegin(); it != m_snapshot.tenants->keyEnd(); ++it)
            offer(*it, "tenants", tapms::tenantTarget);
        for (auto it = m_snapshot.slurm->keyBegin(); it != m_snapshot.slurm->keyEnd(); ++it)
            offer(*it, "slurm", slurm::clusterTarget);
        for (const QString &name :
             sorted(toSet(m_snapshot.namespaces->nodes().keys().filter(wanted, Qt::CaseInsensitive))))
            offer(name, "namespaces", hnc::namespaceTarget);
        for (const hsm::Node &node : m_snapshot.hsm->nodes.all())
            offer(node.xname + u' ' + node.nidName(), "nodes", site::nodeTarget);
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

} // namespace tenure::ui
