#pragma once

#include "LiveField.h"

class QGridLayout;

namespace tenure::ui {

/// Edits a mapping of names to values. Emptying a value removes its name.
class PairsEdit : public QWidget
{
    Q_OBJECT

public:
    struct Look {
        QStringList always;    ///< Names that have a field even when they are not set.
        QStringList suggested; ///< For completing a new name.
        QString placeholder;
        int pairsPerRow = 1;
    };

    PairsEdit(const QString &name, Look look);

    void showPairs(const QMap<QString, QString> &pairs);
    /// Drops the fields of names that were added and given no value.
    void forgetAdded() { m_added.clear(); }

signals:
    void committed(const QString &key, const QString &value);

private:
    void addKey();
    void rebuild(const QStringList &keys);

    Look m_look;
    QGridLayout *m_grid;
    QLineEdit *m_newKey;
    QMap<QString, QString> m_pairs;
    QStringList m_added;
    QStringList m_keys;
    QHash<QString, LiveField *> m_fields;
};

} // namespace tenure::ui
