#pragma once

#include "QueueDocument.h"

#include <QWidget>

namespace tenure::ui {

class EmptyState;

/// The admission controller's settings, with the default queue on releases that have one.
class AdmissionPage : public QWidget
{
    Q_OBJECT

public:
    explicit AdmissionPage(QueueDocument &document);

    void refresh();

private:
    QWidget *makeDefaultQueue();
    QWidget *makeKeys(const QString &heading, const QString &prefix);

    QueueDocument &m_document;
    EmptyState *m_state;
    QList<std::function<void()>> m_refreshers;
};

} // namespace tenure::ui
