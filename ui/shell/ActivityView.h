#pragma once

#include "site/Site.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace tenure::ui {

class Banner;
class EmptyState;

/// The running or last plan, step by step, with how it ended and what to do next.
class ActivityView : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityView(site::Site &site);

signals:
    void reviewRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    void begin();
    void showStep(int index);
    void showEnding();
    void showDetails();

    site::Site &m_site;
    Banner *m_banner;
    QTreeWidget *m_steps;
    QPlainTextEdit *m_details;
    EmptyState *m_state;
};

} // namespace tenure::ui
