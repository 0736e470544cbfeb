#pragma once

#include "QueueDocument.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QTabBar;
class QTreeView;

namespace tenure::ui {

class CodeEditor;
class EmptyState;
class LivePodModel;

/// Asks which pods to explain: one of the cluster's, some manifests, or one that is described in a form.
class PodQuestion : public QWidget
{
    Q_OBJECT

public:
    enum class Source { Live, Manifests, Described };

    PodQuestion(const site::Site &site, const QueueDocument &document);

    void refresh();
    void startFind();
    Source source() const;
    /// "namespace/name", or nothing.
    QString livePod() const;
    /// Gives the pods of the manifests or of the form. It may be called on another thread.
    std::function<Result<yunikorn::Workload>()> newPods() const;

signals:
    void changed();

private:
    QWidget *makeLive();
    QWidget *makeDescribed();
    void showList();
    Result<yunikorn::Workload> described() const;

    const site::Site &m_site;
    const QueueDocument &m_document;
    QTabBar *m_tabs;
    LivePodModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_list;
    QLineEdit *m_filter;
    EmptyState *m_listState;
    CodeEditor *m_manifests;
    QHash<QString, QLineEdit *> m_fields;
};

} // namespace tenure::ui
