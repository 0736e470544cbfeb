#pragma once

#include "QueueDocument.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace tenure::ui {

/// Shows, for a user and groups of one's choice, what binds at each level from a queue up to root.
class LimitProbe : public QWidget
{
    Q_OBJECT

public:
    explicit LimitProbe(const QueueDocument &document);

    void display(const QString &queue);

private:
    void addLine(const QString &label, const QString &text);

    const QueueDocument &m_document;
    QLineEdit *m_user;
    QLineEdit *m_groups;
    QFormLayout *m_levels;
    QString m_queue;
};

} // namespace tenure::ui
