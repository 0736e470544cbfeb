#pragma once

#include <QAbstractTableModel>

namespace tenure::ui {

/// A flat model of comparable rows, each with a unique `key`. Subclasses supply cell().
template <typename Row>
class ListModel : public QAbstractTableModel // clazy:exclude=missing-qobject-macro
{
public:
    ListModel(QStringList headings, QObject *parent) : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

    /// Changes only the rows that differ, so that views keep their selection and scroll position.
    void setRows(QList<Row> rows)
    {
        std::ranges::sort(rows, {}, &Row::key);
        int at = 0;
        for (qsizetype next = 0; next < rows.size() || at < m_rows.size();) {
            int gone = 0;
            while (at + gone < m_rows.size() && (next == rows.size() || m_rows.at(at + gone).key < rows.at(next).key))
                ++gone;
            int added = 0;
            while (gone == 0 && next + added < rows.size() &&
                   (at == m_rows.size() || rows.at(next + added).key < m_rows.at(at).key))
                ++added;
            if (gone > 0) {
                beginRemoveRows({}, at, at + gone - 1);
                m_rows.remove(at, gone);
                endRemoveRows();
            } else if (added > 0) {
                beginInsertRows({}, at, at + added - 1);
                m_rows.insert(at, added, Row());
                std::copy_n(rows.cbegin() + next, added, m_rows.begin() + at);
                endInsertRows();
                at += added;
                next += added;
            } else {
                if (m_rows.at(at) != rows.at(next)) {
                    m_rows[at] = rows.at(next);
                    emit dataChanged(index(at, 0), index(at, columnCount() - 1));
                }
                ++at;
                ++next;
            }
        }
    }

    const QList<Row> &rows() const { return m_rows; }

    /// Invalid if no row has the key.
    QModelIndex indexOf(const decltype(Row::key) &key) const
    {
        const auto found = std::ranges::lower_bound(m_rows, key, {}, &Row::key);
        return found != m_rows.end() && found->key == key ? index(int(found - m_rows.begin()), 0) : QModelIndex();
    }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return index.isValid() ? cell(m_rows[index.row()], index.column(), role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

protected:
    virtual QVariant cell(const Row &row, int column, int role) const = 0;

private:
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace tenure::ui
