#include "PairsEdit.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCompleter>
#include <QToolButton>

namespace tenure::ui {

PairsEdit::PairsEdit(const QString &name, Look look)
    : m_look(std::move(look)), m_grid(new QGridLayout), m_newKey(new QLineEdit)
{
    setAccessibleName(name);
    m_grid->setSpacing(gap() / 2);
    m_newKey->setAccessibleName(Tr::tr("New name in %1").arg(name));
    m_newKey->setPlaceholderText(Tr::tr("A name such as %1, then Enter").arg(m_look.suggested.value(0)));
    m_newKey->setCompleter(new QCompleter(m_look.suggested, this));
    m_newKey->hide();
    QToolButton *add = iconButton("add", Tr::tr("Add to %1").arg(name));
    QHBoxLayout *layout = row({m_grid, add, Stretch()}, 0, 0.5);
    layout->setAlignment(add, Qt::AlignTop);
    setLayout(column({layout, m_newKey}, 0, 0.5));

    connect(add, &QToolButton::clicked, this, [this] {
        m_newKey->show();
        m_newKey->setFocus();
    });
    connect(m_newKey, &QLineEdit::editingFinished, this, &PairsEdit::addKey, Qt::QueuedConnection);
}

void PairsEdit::addKey()
{
    const QString key = m_newKey->text().trimmed();
    m_newKey->clear();
    m_newKey->hide();
    if (key.isEmpty())
        return;
    m_added.append(key);
    showPairs(m_pairs);
    m_fields.value(key)->setFocus();
}

void PairsEdit::showPairs(const QMap<QString, QString> &pairs)
{
    m_pairs = pairs;
    // A field stays while it is emptied to be typed in again.
    m_added += pairs.keys();
    m_added.removeDuplicates();
    QStringList keys = m_look.always + m_added;
    keys.removeDuplicates();
    if (keys != m_keys)
        rebuild(keys);
    for (const QString &key : std::as_const(m_keys))
        m_fields.value(key)->showValue(pairs.value(key));
}

void PairsEdit::rebuild(const QStringList &keys)
{
    if (keys.mid(0, m_keys.size()) != m_keys) {
        clearLayout(m_grid);
        m_fields.clear();
        m_keys.clear();
    }
    for (int i = int(m_keys.size()); i < keys.size(); ++i) {
        const QString &key = keys.at(i);
        auto *field = new LiveField(accessibleName() + u' ' + key, m_look.placeholder);
        field->setFixedWidth((m_look.pairsPerRow > 1 ? 9 : 16) * gap());
        connect(field, &LiveField::committed, this, [this, key](const QString &text) { emit committed(key, text); });
        m_grid->addWidget(new Label(key, Tone::Neutral), i / m_look.pairsPerRow, 2 * (i % m_look.pairsPerRow));
        m_grid->addWidget(field, i / m_look.pairsPerRow, 2 * (i % m_look.pairsPerRow) + 1);
        m_fields.insert(key, field);
    }
    m_keys = keys;
}

} // namespace tenure::ui
