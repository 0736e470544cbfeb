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

    explicit NamespaceModel(QObject *parent);

    /// Inserts, moves, changes and removes the rows that differ. Returns the names of those that it
    /// inserted or moved.
    QStringList setRows(const NamespaceRows &rows);
    /// Starts afresh, which is quicker when most rows differ.
    void clear();

    /// An empty row for an invalid index.
    const NamespaceRow &rowAt(const QModelIndex &index) const { return itemAt(index).row; }
    QModelIndex indexOf(const QString &name) const;
    size_t count() const { return m_items.size(); }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Item {
        void renumber(int from);

        NamespaceRow row;
        Item *parent = nullptr;
        QList<Item *> children;
        int position = 0;
    };

    const Item &itemAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Item &item) const;
    void placeChildren(Item &parent, const NamespaceRows &rows, QStringList &placed);
    void removeUnwanted(Item &parent, const NamespaceRows &rows);
    void forget(const Item &item);

    Item m_root;
    std::unordered_map<QString, Item> m_items; ///< Its values keep their addresses.
};

} // namespace tenure::ui
