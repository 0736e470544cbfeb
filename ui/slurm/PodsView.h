#pragma once

#include "site/Site.h"
#include "slurm/Pods.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeView;

namespace tenure::ui {

class EmptyState;

/// The pods of one Slurm cluster and the log of the chosen one. It asks again while it is visible.
class PodsView : public QWidget
{
    Q_OBJECT

public:
    explicit PodsView(site::Site &site);

    void display(const slurm::Location &location);

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Model;

    void askPods();
    void askLog();
    std::optional<slurm::Pod> chosenPod() const;

    site::Site &m_site;
    slurm::Location m_location;
    Model *m_model;
    QTreeView *m_list;
    QPlainTextEdit *m_log;
    EmptyState *m_state;
    QTimer m_poll;
};

} // namespace tenure::ui
