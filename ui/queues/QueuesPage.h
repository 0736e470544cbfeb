#pragma once

#include "QueueForm.h"
#include "QueueTree.h"

class QAction;

namespace tenure::ui {

class EmptyState;
class Label;
class FilterEdit;

/// The tree of queues, beside the form of the one that is selected.
class QueuesPage : public QWidget
{
    Q_OBJECT

public:
    explicit QueuesPage(QueueDocument &document);

    void refresh();
    void select(const QString &path);
    const QString &shownPath() const { return m_shown; }
    void startFind();

private:
    QList<const yunikorn::Queue *> queuesTo(const QString &path) const;
    void turnTo(const QString &path);
    void showCurrent();
    void showMatches();
    void addQueue();
    void deleteQueue();

    QueueDocument &m_document;
    QueueTree *m_tree;
    EmptyState *m_treeState;
    FilterEdit *m_filter;
    QueueForm *m_form;
    EmptyState *m_formState;
    Label *m_legend;
    QAction *m_add;
    QAction *m_rename;
    QAction *m_delete;
    QString m_shown;
    YamlPath m_shownAt;
    bool m_isRefreshing = false;
};

} // namespace tenure::ui
