#include "QueueTree.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>

namespace tenure::ui {

namespace {

constexpr int queuePathRole = Qt::UserRole;

void setMeter(QTreeWidgetItem *item, int column, const QString &type, const Meter &meter)
{
    const auto amount = [&type](qint64 value) { return yunikorn::roundedAmountText(type, value); };
    QString text = meter.used > 0 ? amount(meter.used) : QString();
    QStringList facts{Tr::tr("In use: %1").arg(amount(meter.used))};
    if (meter.guaranteed >= 0)
        facts.append(Tr::tr("Guaranteed: %1").arg(amount(meter.guaranteed)));
    if (meter.max >= 0) {
        text = Tr::tr("%1 of %2").arg(amount(meter.used), amount(meter.max));
        facts.append(Tr::tr("Maximum: %1").arg(amount(meter.max)));
    }
    item->setText(column, text);
    item->setToolTip(column, facts.join(u'\n'));
    item->setData(column, MeterDelegate::meterRole, QVariant::fromValue(meter));
}

} // namespace

QueueTree::QueueTree(const QueueDocument &document) : m_document(document)
{
    styleView(this, Tr::tr("Queue tree"));
    setItemDelegate(new MeterDelegate(this));
    setHeaderLabels({Tr::tr("Queue"), "vcore", Tr::tr("Memory"), Tr::tr("Apps")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 10 * gap());
    header()->resizeSection(2, 13 * gap());
    header()->resizeSection(3, 9 * gap());
}

QString QueueTree::currentPath() const
{
    return currentItem() ? currentItem()->data(0, queuePathRole).toString() : QString();
}

void QueueTree::select(QString path)
{
    while (!path.isEmpty() && !m_items.contains(path))
        path.truncate(path.lastIndexOf(u'.'));
    setCurrentItem(m_items.value(path, topLevelItem(0)));
}

QTreeWidgetItem *QueueTree::place(const QString &path, QTreeWidgetItem *parent, int position)
{
    m_seen.insert(path);
    QTreeWidgetItem *&item = m_items[path];
    if (!item) {
        item = new QTreeWidgetItem({path.section(u'.', -1)});
        item->setData(0, queuePathRole, path);
        parent->insertChild(position, item);
        if (position == 0 && path.count(u'.') <= 2)
            parent->setExpanded(true);
    }
    return item;
}

void QueueTree::fill(QTreeWidgetItem *item, const yunikorn::QueueUse &use)
{
    if (m_filled.contains(item) && m_filled.value(item) == use)
        return;
    m_filled.insert(item, use);
    int column = 1;
    for (const QString &type : {QStringLiteral("vcore"), QStringLiteral("memory")})
        setMeter(item, column++, type, {use.used.value(type), use.guaranteed.value(type, -1), use.max.value(type, -1)});
    const qint64 most = qint64(std::min<quint64>(use.maxApplications, INT_MAX));
    setMeter(item, column, {}, {use.applications, -1, most > 0 ? most : -1});

    QStringList notes{item->data(0, queuePathRole).toString()};
    if (use.isCreated)
        notes.append(Tr::tr("A placement rule created it."));
    if (use.pendingPods > 0)
        notes.append(Tr::tr("Pending here or below: %n pod(s).", nullptr, use.pendingPods));
    item->setToolTip(0, plainTip(notes.join(u'\n')));
    if (use.pendingPods > 0)
        item->setToolTip(column, item->toolTip(column) + u'\n' + notes.last());
    item->setIcon(column, use.pendingPods > 0 ? toneIcon(Tone::Warning) : QIcon());
    QFont italic = font();
    italic.setItalic(true);
    item->setData(0, Qt::FontRole, use.isCreated ? italic : QVariant());
}

void QueueTree::sync(const yunikorn::Queue &queue, QTreeWidgetItem *parent, int position)
{
    QTreeWidgetItem *item = place(queue.path, parent, position);
    m_positions.append({item, position});
    yunikorn::QueueUse use = liveUse().value(queue.path);
    use.isCreated = false;
    use.guaranteed = queue.own.guaranteed.values;
    use.max = yunikorn::isZero(queue.own.max.values) ? yunikorn::Resources() : queue.own.max.values;
    use.maxApplications = queue.own.maxApplications.value;
    fill(item, use);
    int next = 0;
    for (const yunikorn::Queue &child : queue.children) {
        // A name that is repeated or has a dot has no path of its own, and is mended in the YAML.
        if (!m_seen.contains(child.path) && !child.name->contains(u'.'))
            sync(child, item, next++);
    }
}

void QueueTree::refresh()
{
    m_seen.clear();
    if (const yunikorn::Partition *partition = m_document.partition())
        sync(partition->root, invisibleRootItem(), 0);
    const QMap<QString, yunikorn::QueueUse> uses = liveUse();
    for (auto it = uses.begin(); it != uses.end(); ++it) {
        const QString above = it.key().section(u'.', 0, -2);
        if (it->isCreated && !m_seen.contains(it.key()) && m_seen.contains(above))
            fill(place(it.key(), m_items[above], m_items[above]->childCount()), *it);
    }

    QStringList gone = m_items.keys();
    gone.removeIf([this](const QString &path) { return m_seen.contains(path); });
    // Children before their parents, which would delete them too.
    std::ranges::sort(gone, std::greater());
    for (const QString &path : std::as_const(gone)) {
        m_filled.remove(m_items.value(path));
        delete m_items.take(path);
    }
    for (const auto &[item, position] : std::exchange(m_positions, {})) {
        if (QTreeWidgetItem *parent = item->parent(); parent && parent->child(position) != item)
            parent->insertChild(position, parent->takeChild(parent->indexOfChild(item)));
    }
    if (!m_filter.isEmpty())
        filter(m_filter);
}

QMap<QString, yunikorn::QueueUse> QueueTree::liveUse() const
{
    const bool takesPods = m_document.partition() == m_document.config().defaultPartition();
    return takesPods ? m_document.live().use : QMap<QString, yunikorn::QueueUse>();
}

bool QueueTree::applyFilter(QTreeWidgetItem *item)
{
    bool isShown = item->data(0, queuePathRole).toString().contains(m_filter, Qt::CaseInsensitive);
    for (int i = 0; i < item->childCount(); ++i)
        isShown = applyFilter(item->child(i)) || isShown;
    if (item->isHidden() == isShown)
        item->setHidden(!isShown);
    return isShown;
}

void QueueTree::filter(const QString &text)
{
    m_filter = text;
    if (topLevelItemCount() > 0)
        applyFilter(topLevelItem(0));
    if (!text.isEmpty())
        expandAll();
}

} // namespace tenure::ui
