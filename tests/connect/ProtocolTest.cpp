#include "Stub.h"
#include "base/JsonItems.h"
#include "kube/Store.h"
#include "net/RequestLog.h"
#include "support/Await.h"
#include "support/Registry.h"

#include <QSignalSpy>

using namespace tenure;
using namespace tenure::test;

/// Answers that a real API server gives too seldom to wait for.
class ProtocolTest : public QObject
{
    Q_OBJECT

    static constexpr int limit = 30'000;

    static kube::Resource things() { return {"v1", "things"}; }
    static bool isWatch(const Stub::Request &request) { return request.value("watch") == u"true"; }
    static Stub::Reply silence() { return {0}; }
    static Stub::Reply status(int code) { return Stub::Reply::json(code, QJsonObject{{"message", "no"}}); }

    static Stub::Reply page(const QStringList &names, const QString &next = {})
    {
        QJsonArray items;
        for (const QString &name : names)
            items.append(QJsonObject{{"metadata", QJsonObject{{"name", name}}}});
        return Stub::Reply::json(
            200,
            QJsonObject{{"metadata", QJsonObject{{"resourceVersion", "1"}, {"continue", next}}}, {"items", items}});
    }

    /// Gives the replies in turn, and then none.
    static auto inTurn(QList<Stub::Reply> replies)
    {
        return [replies](const Stub::Request &) mutable { return replies.isEmpty() ? silence() : replies.takeFirst(); };
    }

private slots:
    void listsArePagedAndStartOverWhenAPageExpires()
    {
        const QList replies{page({"gone"}, "x"), status(410), page({"a"}, "y/="), page({"b"})};
        Stub stub;
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        stub.answer = inTurn(replies);
        const auto listed = resultOf(client.list(things()));
        VERIFY_OK(listed);
        QCOMPARE(listed->size(), 2);
        QCOMPARE(stub.requests.last().value("continue"), "y/=");

        stub.answer = inTurn(replies);
        kube::Store<kube::Meta> store(client);
        store.start(things(), kube::Watcher::Mode::Once);
        QTRY_VERIFY_WITH_TIMEOUT(!store.current().isLoading(), limit);
        QCOMPARE(store.current()->keys(), QStringList({"a", "b"}));
    }

    void anExpiredWatchListsAgainUnnoticed()
    {
        Stub stub;
        stub.answer = inTurn({page({"a", "b"}),
                              {200, R"({"type":"ERROR","object":{"code":410}})"
                                    "\n"},
                              page({"b", "c"})});
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        kube::Store<kube::Meta> store(client);
        connect(&store, &kube::Watcher::changed, this, [&store] { QVERIFY(store.current().isLive()); });
        store.start(things());
        QTRY_COMPARE_WITH_TIMEOUT(store.current()->keys(), QStringList({"b", "c"}), limit);
    }

    void aLineThatIsNoEventLosesNoneBeforeIt()
    {
        Stub stub;
        stub.answer = inTurn({page({"a"}),
                              {200, R"({"type":"ADDED","object":{"metadata":{"name":"b","resourceVersion":"2"}}})"
                                    "\n{}\n"},
                              page({"a", "b"})});
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        kube::Store<kube::Meta> store(client);
        store.start(things());
        QTRY_COMPARE_WITH_TIMEOUT(store.current()->keys(), QStringList({"a", "b"}), limit);
    }

    void anEventPastTheLimitIsRefusedByName()
    {
        Stub stub;
        stub.answer = inTurn({page({"a"}), {200, QByteArray(JsonItems::maxPieceSize + 1, 'x')}});
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        kube::Store<kube::Meta> store(client);
        store.start(things());
        QTRY_COMPARE_WITH_TIMEOUT(store.current().state, Availability::State::Stale, limit);
        VERIFY_CONTAINS(store.current().error.text(), "limit of 16 MiB");
        QVERIFY(store.current()->contains("a"));
    }

    void aReplyThatAnnouncesMoreThanTheLimitIsRefusedAtOnce()
    {
        Stub stub;
        stub.answer = [](const Stub::Request &) {
            return Stub::Reply(1, "HTTP/1.1 200 OK\r\nContent-Length: 1073741825\r\n\r\n{");
        };
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        const QByteArray whole = failureOf(resultOf(client.send({"GET", "/version"})));
        VERIFY_CONTAINS(whole, "limit of 1 GiB");

        kube::Store<kube::Meta> streamed(client);
        streamed.start(things(), kube::Watcher::Mode::Once);
        QTRY_VERIFY_WITH_TIMEOUT(!streamed.current().isLoading(), limit);
        VERIFY_CONTAINS(streamed.current().error.text(), "limit of 1 GiB");
    }

    void aRestartingServersRefusalLosesNothing()
    {
        Stub stub;
        stub.answer = inTurn({page({"a"}), status(503), status(403), status(404), page({"a", "b"})});
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        kube::Store<kube::Meta> store(client);
        connect(&store, &kube::Watcher::changed, this, [&store] { QVERIFY(store.current()->contains("a")); });
        store.start(things());
        QTRY_COMPARE_WITH_TIMEOUT(store.current().state, Availability::State::Stale, limit);
        QTRY_VERIFY_WITH_TIMEOUT(store.current()->contains("b") && store.current().isLive(), limit);
    }

    void manyWatchesStarveNothingOverHttp1()
    {
        Stub stub;
        stub.answer = [](const Stub::Request &request) { return isWatch(request) ? silence() : page({"a"}); };
        Scope scope;
        kube::Client client(scope, stub.endpoint());
        std::list<kube::Store<kube::Meta>> stores;
        for (int i = 0; i < 14; ++i)
            stores.emplace_back(client).start(things());
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count_if(stub.requests, isWatch), 14, limit);
        QVERIFY(resultOf(client.list(things())));
    }

    void aReadOnADeadHttp1ConnectionStartsAgain()
    {
        Stub stub;
        stub.answer = inTurn({page({}), silence(), status(404), page({"a"})});
        net::Endpoint endpoint = stub.endpoint();
        endpoint.pulsePath = "/pulse";
        Scope scope;
        kube::Client client(scope, endpoint);
        QVERIFY(resultOf(client.list(things())));
        const auto again = resultOf(client.list(things()));
        VERIFY_OK(again);
        QCOMPARE(again->size(), 1);
        QCOMPARE(stub.requests[2].path, "/pulse");
    }

    void warningsAreToldOnceAndTheLogHoldsNoSecrets()
    {
        Stub stub;
        stub.answer = [](const Stub::Request &) {
            return Stub::Reply(
                1,
                "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 2\r\nWarning: 299 - \"old, \\\"very\\\"\"\r\n"
                "Warning: 199 - \"other\"\r\nWarning: 299 - \"unknown field\"\r\n\r\n{}");
        };
        net::Endpoint endpoint = stub.endpoint();
        endpoint.token = [] { return Result<QString>("sesame"); };
        endpoint.log = std::make_shared<net::RequestLog>();
        const QSignalSpy warned(endpoint.log.get(), &net::RequestLog::warned);
        Scope scope;
        kube::Client client(scope, endpoint);
        QVERIFY(resultOf(client.create(things(), {{"password", "sesame"}})));
        QVERIFY(resultOf(client.send({"GET", "/exec?container=c&command=passwd&command=sesame"})));
        QCOMPARE(warned, QList<QVariantList>({{"old, \"very\""}, {"unknown field"}}));
        VERIFY_CONTAINS(endpoint.log->text(), "POST /api/v1/things");
        VERIFY_CONTAINS(endpoint.log->text(), "\t200\t");
        QVERIFY(!endpoint.log->text().contains("sesame"));
    }
};

TENURE_TEST(ProtocolTest)
#include "ProtocolTest.moc"
