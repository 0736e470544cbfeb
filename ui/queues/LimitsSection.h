#pragma once

#include "QueueDocument.h"

#include <QWidget>

class QVBoxLayout;

namespace tenure::ui {

/// A queue's user and group limits, each with its meaning in plain words beside it.
class LimitsSection : public QWidget
{
    Q_OBJECT

public:
    explicit LimitsSection(QueueDocument &document);

    /// `list` is where the limits are written, or would be.
    void display(const YamlPath &list, const QList<yunikorn::Limit> &limits);
    QAction *addCommand() const { return m_add; }

private:
    void addLimit();
    QWidget *makeRow(int position);

    QueueDocument &m_document;
    QAction *m_add;
    QVBoxLayout *m_rows;
    QWidget *m_none;
    YamlPath m_list;
    QList<yunikorn::Limit> m_limits;
};

} // namespace tenure::ui
