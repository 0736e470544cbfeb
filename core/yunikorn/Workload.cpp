#include "Manifests.h"
#include "Pod.h"
#include "base/Tr.h"

#include <atomic>
#include <future>

namespace tenure::yunikorn {

namespace {

constexpr qsizetype mostPods = 100'000;
constexpr qsizetype mostManifestText = qsizetype(16) << 20;
constexpr qsizetype pieceSize = 1 << 15;

/// A request that the API server would refuse, or nothing.
QString badQuantityIn(JsonView spec)
{
    QString bad;
    const auto look = [&bad](std::string_view, JsonView amount) {
        if (!requestedQuantity(amount.text()))
            bad = amount.text();
    };
    for (const char *list : {"containers", "initContainers"}) {
        for (const JsonView &container : spec[list].items()) {
            container["resources"]["requests"].forEachMember(look);
            container["resources"]["limits"].forEachMember(look);
        }
    }
    return bad;
}

Status addManifest(Workload &workload, const Manifest &manifest)
{
    const JsonText json = manifest.json();
    const JsonView object = json.root();
    const QString name = object["metadata"][object["metadata"]["name"].exists() ? "name" : "generateName"].text();
    const auto refuse = [&manifest](const QString &why) {
        return Error(Error::Kind::Invalid, Tr::tr("Line %1: %2").arg(QString::number(manifest.node->line), why));
    };
    const std::string_view kind = object["kind"].bytes();
    if (kind.empty())
        return refuse(Tr::tr("this is not a Kubernetes manifest: it has no kind."));
    if (const auto hints = kind == "Namespace" ? NamespaceHints::read(object) : std::nullopt)
        workload.namespaces.insert(name, *hints);

    const JsonView spec = kind == "CronJob" ? object["spec"]["jobTemplate"]["spec"] : object["spec"];
    const JsonView source = kind == "Pod" ? object : spec["template"];
    if (!source.exists() && spec["containers"].exists())
        return refuse(Tr::tr("the kind of a pod is “Pod”, not “%1”.").arg(object["kind"].text()));
    if (!source.exists())
        return Ok();
    if (name.isEmpty())
        return refuse(Tr::tr("this manifest has no metadata.name."));
    if (const QString bad = badQuantityIn(source["spec"]); !bad.isEmpty())
        return refuse(Tr::tr("%1 asks for “%2”, which is not a quantity such as 500m or 2Gi.").arg(name, bad));
    const JsonView count = spec[spec["parallelism"].exists() ? "parallelism" : "replicas"];
    bool isNumber = true;
    qsizetype copies = count.exists() ? count.text().toLongLong(&isNumber) : 1;
    if (!isNumber || copies < 0)
        return refuse(Tr::tr("the number of pods of %1 is not a whole number from 0.").arg(name));
    // A Job runs no more pods at once than it has to complete.
    if (const qsizetype completions = spec["completions"].text().toLongLong(); completions > 0)
        copies = std::min(copies, completions);
    if (copies > mostPods - workload.pods.size())
        return refuse(Tr::tr("that makes more than the limit of %L1 pods.").arg(mostPods));

    Pod pod = Pod::read(source);
    pod.ns = object["metadata"]["namespace"].text();
    if (pod.ns.isEmpty())
        pod.ns = "default";
    for (qsizetype i = 1; i <= copies; ++i) {
        pod.name = copies == 1 ? name : name + u'-' + QString::number(i);
        workload.pods.append(pod);
    }
    return Ok();
}

Result<Workload> workloadOf(const YamlTree &tree)
{
    Workload workload;
    for (const Manifest &manifest : manifestsIn(tree)) {
        if (const Status added = addManifest(workload, manifest); !added)
            return added.error();
    }
    return workload;
}

/// Reads a long stream a few documents at a time, on two threads. Gives nothing where only the whole text will
/// do: to place an error, or to bound what aliases and replicas amount to.
std::optional<Workload> parseInPieces(const QString &text)
{
    QList<qsizetype> starts{0};
    for (qsizetype at = 0; (at = text.indexOf(u"\n---", starts.last() + pieceSize)) >= 0;)
        starts.append(at + 1);
    starts.append(text.size());

    std::vector<Workload> pieces(size_t(starts.size() - 1));
    std::atomic<size_t> next = 0;
    std::atomic<qsizetype> pods = 0;
    std::atomic<bool> failed = text.size() > mostManifestText;
    const auto work = [&] {
        for (size_t i = next++; i < pieces.size() && !failed; i = next++) {
            const qsizetype start = starts.at(qsizetype(i));
            const auto tree =
                YamlTree::parse(text.mid(start, starts.at(qsizetype(i) + 1) - start), MergeRule::LaterWins);
            const auto piece = tree && tree->aliases().isEmpty() ? workloadOf(*tree) : Error();
            pods += piece ? piece->pods.size() : 0;
            if (piece && pods <= mostPods)
                pieces[i] = *piece;
            else
                failed = true;
        }
    };
    auto helper = std::async(std::launch::async, work);
    work();
    helper.wait();
    if (failed)
        return {};
    Workload whole;
    for (const Workload &piece : pieces) {
        whole.pods += piece.pods;
        for (auto it = piece.namespaces.begin(); it != piece.namespaces.end(); ++it)
            whole.namespaces.insert(it.key(), *it);
    }
    return whole;
}

} // namespace

Result<Workload> Workload::parse(const QString &text)
{
    if (std::optional<Workload> workload = text.size() > pieceSize ? parseInPieces(text) : std::nullopt)
        return std::move(*workload);
    const auto tree = YamlTree::parse(text, MergeRule::LaterWins);
    return tree ? workloadOf(*tree) : tree.error();
}

} // namespace tenure::yunikorn
