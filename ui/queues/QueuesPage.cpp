#include "QueuesPage.h"

#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"

#include <QJsonObject>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

namespace tenure::ui {

QueuesPage::QueuesPage(QueueDocument &document)
    : m_document(document), m_tree(new QueueTree(document)), m_treeState(new EmptyState(m_tree)),
      m_filter(new FilterEdit(Tr::tr("Filter queues"), m_tree)), m_form(new QueueForm(document)),
      m_formState(new EmptyState(scrolling(m_form))), m_legend(noteLabel()),
      m_add(addAction(Tr::tr("&New Queue"), QKeySequence::New, this, &QueuesPage::addQueue)),
      m_rename(addAction(Tr::tr("Rena&me Queue"), Qt::Key_F2, m_form, &QueueForm::editName)),
      m_delete(addAction(Tr::tr("&Delete Queue"), this, &QueuesPage::deleteQueue))
{
    QWidget *side = widgetWith(
        column({row({Grow{m_filter}, commandButton("add", m_add), commandButton("remove", m_delete)}, 0.75, 0.5),
                separator(), Grow{m_treeState}, row({m_legend}, 0.75)},
               0, 0));
    setLayout(column({splitter("queues", Qt::Horizontal, {side, m_formState}, {2, 3})}));
    setFocusProxy(m_tree);
    setViewShortcut(m_delete, QKeySequence::Delete);
    addAction(m_form->addLimitCommand());
    addContextCommands(m_tree, actions());
    endCommandGroup(this);
    rememberColumns(m_tree, "queues");

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_tree->filter(text.trimmed());
        showMatches();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this] {
        if (const QString path = m_tree->currentPath(); !m_isRefreshing && path != m_shown)
            select(path);
    });
}

QList<const yunikorn::Queue *> QueuesPage::queuesTo(const QString &path) const
{
    const yunikorn::Partition *partition = m_document.partition();
    const auto along = partition ? yunikorn::queuesAlong(partition->root, path) : QList<const yunikorn::Queue *>();
    return !along.isEmpty() && along.last()->path == path ? along : QList<const yunikorn::Queue *>();
}

void QueuesPage::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    // A queue that was renamed is still written in the same place. One that was deleted leaves that to a known one.
    const YamlNode *name = m_shownAt.isEmpty() ? nullptr : m_document.nodeAt(m_shownAt + YamlPath{"name"});
    const QString renamed = name ? m_shown.section(u'.', 0, -2) + u'.' + name->text.toLower() : m_shown;
    const bool isRenamed = queuesTo(m_shown).isEmpty() && !m_tree->has(renamed);
    m_tree->refresh();
    m_legend->setText(m_document.lacksPods()
                          ? Tr::tr("Not all pods can be listed, so the use may be higher than shown.")
                          : Tr::tr("A bar shows the use of the maximum. Its mark is the guarantee."));
    showMatches();
    turnTo(isRenamed ? renamed : m_shown);
}

void QueuesPage::showMatches()
{
    if (const QTreeWidgetItem *root = m_tree->topLevelItem(0); root && root->isHidden()) {
        m_treeState->showMessage(Tr::tr("No queue matches"));
        m_treeState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    } else {
        m_treeState->showContent();
    }
}

void QueuesPage::select(const QString &path)
{
    finishTyping(m_form);
    turnTo(path);
}

void QueuesPage::turnTo(const QString &path)
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    if (m_tree->currentPath() != path || path.isEmpty())
        m_tree->select(path);
    m_shown = m_tree->currentPath();
    showCurrent();
}

void QueuesPage::showCurrent()
{
    const QList<const yunikorn::Queue *> along = queuesTo(m_shown);
    permit(m_add, m_document.whyLocked(), !along.isEmpty());
    permit(m_form->addLimitCommand(), m_document.whyLocked(), !along.isEmpty());
    permit(m_rename, m_document.whyLocked(), along.size() > 1);
    permit(m_delete, m_document.whyLocked(), along.size() > 1);
    m_shownAt.clear();
    if (along.isEmpty()) {
        m_formState->showMessage(m_shown, Tr::tr("A placement rule created this queue. It takes its settings from the "
                                                 "child template of the nearest queue above it that has one."));
        return;
    }
    m_shownAt = yunikorn::pathOf(*m_document.partition(), along);
    m_formState->showContent();
    m_form->display(along);
}

void QueuesPage::addQueue()
{
    finishTyping(m_form);
    QList<const yunikorn::Queue *> along = queuesTo(m_shown);
    if (along.isEmpty())
        return;
    // Pods may be running in a leaf, so it gets a sibling.
    if (along.last()->isLeaf())
        along.removeLast();
    const QString name = yunikorn::unusedQueueName(*along.last(), "new");
    const QString path = along.last()->path + u'.' + name;
    const auto add = [&](yamledit::Document &yaml) {
        return yunikorn::addQueue(yaml, *m_document.partition(), along, {{"name", name}});
    };
    if (m_document.edit(add)) {
        m_filter->clear();
        select(path);
        m_form->editName();
    }
}

void QueuesPage::deleteQueue()
{
    finishTyping(m_form);
    const YamlPath path = std::exchange(m_shownAt, {});
    const QList<const yunikorn::Queue *> along = queuesTo(m_shown);
    if (along.size() < 2)
        return;
    m_document.edit([&](yamledit::Document &yaml) {
        const Status removed = yaml.remove(path);
        // Without its last child, the parent would turn into a leaf.
        const yunikorn::Queue &parent = *along.at(along.size() - 2);
        return removed && parent.children.size() == 1 && !parent.isParent
                   ? yaml.set(path.first(path.size() - 2) + YamlPath{"parent"}, true)
                   : removed;
    });
}

void QueuesPage::startFind()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

} // namespace tenure::ui
