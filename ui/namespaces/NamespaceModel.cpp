#include "NamespaceModel.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

#include <QApplication>
#include <QMimeData>

namespace tenure::ui {
namespace {

constexpr auto namespaceMimeType = "application/x-tenure-namespace";

} // namespace

void NamespaceModel::Item::renumber(int from)
{
    for (int i = from; i < children.size(); ++i) {
        children[i]->position = i;
        children[i]->parent = this;
    }
}

NamespaceModel::NamespaceModel(MayMove mayMove, QObject *parent)
    : QAbstractItemModel(parent), m_mayMove(std::move(mayMove))
{
}

// Placing from the top down, no row is ever moved into its own subtree. Removing last, none that
// stays goes with its old parent.
QStringList NamespaceModel::setRows(const NamespaceRows &rows, const NameSet &shown)
{
    // Items point into the former rows until their turn comes.
    const NamespaceRows former = std::exchange(m_rows, rows); // clazy:exclude=unused-non-trivial-variable
    QStringList gainers;
    m_root.row = rowNamed({});
    placeChildren(m_root, shown, gainers);
    if (qsizetype(m_items.size()) >= shown.size())
        removeUnwanted(m_root, shown);
    return gainers;
}

void NamespaceModel::placeChildren(Item &parent, const NameSet &shown, QStringList &gainers)
{
    const QStringList names = parent.row->childrenAmong(shown);
    int at = 0;
    bool hasGained = false;
    for (qsizetype next = 0; next < names.size();) {
        while (at < parent.children.size() && parent.children.at(at)->row->name < names[next])
            ++at;
        if (at < parent.children.size() && parent.children.at(at)->row->name == names[next]) {
            ++next;
        } else if (const auto known = m_items.find(names[next]); known != m_items.end()) {
            Item &from = *known->second.parent;
            const int position = known->second.position;
            beginMoveRows(indexOf(from), position, position, indexOf(parent), at);
            parent.children.insert(at, from.children.takeAt(position));
            from.renumber(position);
            parent.renumber(at);
            endMoveRows();
            ++next;
            hasGained = true;
        } else {
            const auto fitsHere = [&](const QString &name) {
                return !m_items.contains(name) &&
                       (at == parent.children.size() || name < parent.children.at(at)->row->name);
            };
            const int count = int(std::find_if_not(names.begin() + next, names.end(), fitsHere) - names.begin() - next);
            beginInsertRows(indexOf(parent), at, at + count - 1);
            parent.children.insert(at, count, nullptr);
            for (int i = 0; i < count; ++i, ++next)
                parent.children[at + i] = &(m_items[names[next]] = {rowNamed(names[next])});
            hasGained = true;
            parent.renumber(at);
            endInsertRows();
        }
        ++at;
    }
    if (hasGained)
        gainers.append(parent.row->name);
    for (const QString &name : names) {
        Item &child = m_items[name];
        const NamespaceRow *before = std::exchange(child.row, rowNamed(name));
        if (before != child.row && *before != *child.row)
            emit dataChanged(indexOf(child), indexOf(child).siblingAtColumn(ColumnCount - 1));
        placeChildren(child, shown, gainers);
    }
}

void NamespaceModel::removeUnwanted(Item &parent, const NameSet &shown)
{
    for (int last = int(parent.children.size()) - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !shown.contains(parent.children.at(first - 1)->row->name))
            --first;
        if (first > last) {
            removeUnwanted(*parent.children.at(last), shown);
            continue;
        }
        beginRemoveRows(indexOf(parent), first, last);
        const QList<Item *> gone = parent.children.mid(first, last - first + 1);
        parent.children.remove(first, gone.size());
        parent.renumber(first);
        endRemoveRows();
        for (const Item *item : gone)
            forget(*item);
        last = first;
    }
}

void NamespaceModel::forget(const Item &item)
{
    for (const Item *child : item.children)
        forget(*child);
    m_items.erase(m_items.find(item.row->name));
}

void NamespaceModel::clear()
{
    beginResetModel();
    m_root.children.clear();
    m_items.clear();
    endResetModel();
}

const NamespaceModel::Item &NamespaceModel::itemAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const Item *>(index.constInternalPointer()) : m_root;
}

QModelIndex NamespaceModel::indexOf(const Item &item) const
{
    return &item == &m_root ? QModelIndex() : createIndex(item.position, Name, &item);
}

QModelIndex NamespaceModel::indexOf(const QString &name) const
{
    const auto found = m_items.find(name);
    return found == m_items.end() ? QModelIndex() : indexOf(found->second);
}

QModelIndex NamespaceModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row]) : QModelIndex();
}

QModelIndex NamespaceModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*itemAt(child).parent) : QModelIndex();
}

int NamespaceModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > Name ? 0 : int(itemAt(parent).children.size());
}

QVariant NamespaceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const NamespaceRow &row = rowAt(index);
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (column == Kind)
            return row.kindText();
        return column == Name ? row.title() : row.status;
    case Qt::DecorationRole:
        if (column == Name)
            return row.kindIcon();
        return column == Status && !row.status.isEmpty() ? toneIcon(row.tone) : QVariant();
    case Qt::BackgroundRole:
        return row.isLit ? toneBackground(Tone::Good) : QVariant();
    case Qt::ForegroundRole:
        if (column != Kind)
            return {};
        return row.kind == NamespaceRow::Kind::Tenant ? QApplication::palette().color(QPalette::Link)
                                                      : mutedTextColor();
    case Qt::ToolTipRole:
        if (column == Kind && row.kind == NamespaceRow::Kind::Tenant)
            return plainTip(Tr::tr("Open tenant %1").arg(row.tenant));
        return plainTip(column == Status && !row.explanation.isEmpty() ? row.explanation : row.title());
    default:
        return {};
    }
}

QVariant NamespaceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Namespace"), Tr::tr("Kind"), Tr::tr("Status")}.value(section);
}

Qt::ItemFlags NamespaceModel::flags(const QModelIndex &index) const
{
    const bool canMove = index.isValid() && rowAt(index).kind == NamespaceRow::Kind::Full;
    return QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled |
           (canMove ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList NamespaceModel::mimeTypes() const
{
    return {namespaceMimeType};
}

QMimeData *NamespaceModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(namespaceMimeType, rowAt(indexes.value(0)).name.toUtf8());
    return data;
}

bool NamespaceModel::canDropMimeData(const QMimeData *data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                     const QModelIndex &parent) const
{
    return m_mayMove(QString::fromUtf8(data->data(namespaceMimeType)), rowAt(parent).name);
}

bool NamespaceModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                  const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    emit dropped(QString::fromUtf8(data->data(namespaceMimeType)), rowAt(parent).name);
    return true;
}

} // namespace tenure::ui
