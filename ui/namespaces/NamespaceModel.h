#pragma once

#include "NamespaceRow.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace tenure::ui {

/// The namespace tree, which changes row by row.
class NamespaceModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Name, Kind, Status, ColumnCount };

    using MayMove = std::function<bool(const QString &name, const QString &parent)>;

    NamespaceModel(MayMove mayMove, QObject *parent);

    /// Shows those of `rows` that `shown` names, by inserting, moving, changing and removing what differs.
    /// Returns the names of the rows that gained children.
    QStringList setRows(const NamespaceRows &rows, const NameSet &shown);
    /// Starts afresh, which is quicker when most rows differ.
    void clear();

    /// An empty row for an invalid index.
    const NamespaceRow &rowAt(const QModelIndex &index) const { return *itemAt(index).row; }
    QModelIndex indexOf(const QString &name) const;
    size_t count() const { return m_items.size(); }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    /// The user dragged a namespace to a parent, which is empty for the root. The rows have not changed.
    void dropped(const QString &name, const QString &parent);

private:
    struct Item {
        void renumber(int from);

        const NamespaceRow *row = nullptr; ///< In m_rows.
        Item *parent = nullptr;
        QList<Item *> children;
        int position = 0;
    };

    const NamespaceRow *rowNamed(const QString &name) const { return &*m_rows.constFind(name); }
    const Item &itemAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Item &item) const;
    void placeChildren(Item &parent, const NameSet &shown, QStringList &gainers);
    void removeUnwanted(Item &parent, const NameSet &shown);
    void forget(const Item &item);

    MayMove m_mayMove;
    NamespaceRows m_rows{{QString(), {}}};
    Item m_root{rowNamed({})};
    std::unordered_map<QString, Item> m_items; ///< Its values keep their addresses.
};

} // namespace tenure::ui
