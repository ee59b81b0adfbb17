"""Stand-ins for the services, on loopback. Each enforces its service's documented limits.

They translate by putting "good" before a text, and quote the credentials in every error.
"""

import html
import json
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-0123456789-abcdefghij"


@dataclass
class Request:
    path: str
    headers: object
    body: dict
    size: int
    time: float


@dataclass
class Refusal(Exception):
    status: int
    message: str = "refused"
    code: str = ""
    retry_after: str = ""
    param: str = ""


def require(condition, *refusal):
    if not condition:
        raise Refusal(*refusal)


def deepl(request):
    from deepl import Language

    body = request.body
    require(request.path == "/v2/translate", 404)
    require(request.headers["Authorization"] == f"DeepL-Auth-Key {KEY}", 403)
    require(request.size <= 128 * 1024, 413)
    codes = {code.upper() for name, code in vars(Language).items() if name.isupper()}
    require(len(body["text"]) <= 50 and body["target_lang"] in codes - {"EN", "PT"}, 400)
    require(body["source_lang"] in codes and "-" not in body["source_lang"], 400)
    detected = {"detected_source_language": body["source_lang"]}
    texts = [{"text": f"good {text}", "billed_characters": len(text)} for text in body["text"]]
    return {"translations": [text | detected for text in texts]}


def _google_texts(texts, plain):
    return [{"translatedText": f"good {text if plain else html.escape(text)}"} for text in texts]


def google(request):
    body = request.body
    if request.path.startswith("/language/translate/v2"):
        require(request.headers["x-goog-api-key"] == KEY, 400, "API key not valid.")
        require(len(body["q"]) <= 128 and body["source"], 400)
        return {"data": {"translations": _google_texts(body["q"], body["format"] == "text")}}
    require(request.path.startswith("/v3/projects/"), 404)
    require(request.headers["Authorization"] == f"Bearer {KEY}", 403)
    texts = body["contents"]
    require(len(texts) <= 1024 and len("".join(texts)) < 30_000, 400)
    require(body["sourceLanguageCode"], 400)
    reply = {"translations": _google_texts(texts, body.get("mimeType") == "text/plain")}
    if "glossaryConfig" in body:
        reply["glossaryTranslations"] = _google_texts([f"term {text}" for text in texts], True)
    return reply


def azure(request):
    inputs = request.body["inputs"]
    # The first folder stands for the host of a resource's own endpoint.
    paths = ("/translate", "/cognitiveservices/translator/text/translate")
    require(request.path.partition("?api-version=")[0] in paths, 404)
    require(request.headers["Ocp-Apim-Subscription-Key"] == KEY, 401)
    require(len(inputs) <= 1000 and sum(len(each["text"]) for each in inputs) <= 50_000, 400)
    require(all(each["language"] for each in inputs), 400)
    [target] = inputs[0]["targets"]
    missing = target.get("deploymentName") == "missing"
    require(not missing or target.get("allowFallback", True), 400, "no such system")
    texts = [
        {"language": target["language"], "text": f"good {text}", "sourceCharacters": len(text)}
        for text in (each["text"] for each in inputs)
    ]
    used = {}
    if target.get("deploymentName", "").startswith("gpt"):
        require(len(inputs) <= 50 and all(len(each["text"]) <= 5000 for each in inputs), 400)
        used = {"instructionTokens": 20, "sourceTokens": 3, "responseTokens": 5, "targetTokens": 4}
    else:
        require(not {"tone", "gender"} & target.keys(), 400)
    return {"value": [{"translations": [text | used]} for text in texts]}


def amazon(request):
    body = request.body
    require(request.headers["X-Amz-Target"].endswith(".TranslateText"), 404)
    known = f"Credential={KEY}/" in request.headers["Authorization"]
    require(known, 400, "invalid token", "UnrecognizedClientException")
    require(len(body["Text"].encode()) <= 10_000, 400, "too long", "TextSizeLimitExceededException")
    codes = {name: body[name] for name in ("SourceLanguageCode", "TargetLanguageCode")}
    require(max(map(len, codes.values())) <= 5, 400, "no such code", "ValidationException")
    applied = body.get("Settings", {}) if codes["TargetLanguageCode"] != "en" else {}
    return {"TranslatedText": f"good {body['Text']}", "AppliedSettings": applied, **codes}


def libretranslate(request):
    body = request.body
    require(request.path == "/translate", 404)
    require(body.get("api_key", KEY) == KEY, 403, "Invalid API key")
    require(len(body["q"]) <= 20 and body["source"] and body["format"] == "text", 400)
    return {"translatedText": [f"good {text}" for text in body["q"]]}


def completion(content, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content, **fields}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def openai(request):
    require(request.path == "/chat/completions", 404)
    require(request.headers["Authorization"] == f"Bearer {KEY}", 401)
    reply = completion("good " + request.body["messages"][-1]["content"].split("\n")[-1])
    return reply | {"usage": {"prompt_tokens": 23, "completion_tokens": 5, "total_tokens": 28}}


def _error_body(service, refusal, message):
    nested = {"error": {"message": message, "code": refusal.code or refusal.status}}
    nested["error"] |= {"param": refusal.param} if refusal.param else {}
    return {
        deepl: {"message": message},
        amazon: {"__type": refusal.code, "message": message},
        libretranslate: {"error": message},
    }.get(service, nested)


class FakeService(ThreadingHTTPServer):
    """``interfere(number, request)`` may raise a Refusal, or return a reply of its own."""

    request_queue_size = 128

    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.service = service
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.interfere = lambda number, request: None
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """A client that has timed out is gone; any other fault shows as a broken connection."""

    def refuse(self, refusal, when=lambda number: True):
        def interfere(number, request):
            if when(number):
                raise refusal

        self.interfere = interfere


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        data = self.rfile.read(int(self.headers["Content-Length"]))
        request = Request(self.path, self.headers, json.loads(data), len(data), time.monotonic())
        with server.lock:
            server.requests.append(request)
            number = len(server.requests)
        try:
            self._reply(200, server.interfere(number, request) or server.service(request))
        except Refusal as refusal:
            sent = [value for name, value in self.headers.items() if _is_credential(name)]
            message = " ".join([refusal.message, *sent, request.body.get("api_key", "")])
            body = _error_body(server.service, refusal, message)
            self._reply(refusal.status, body, refusal.retry_after)

    def _reply(self, status, body, retry_after=""):
        page = isinstance(body, str)
        data = (body if page else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if page else "application/json")
        self.send_header("Content-Length", str(len(data)))
        if retry_after:
            self.send_header("Retry-After", retry_after)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


def _is_credential(header):
    return header.lower().endswith(("authorization", "key", "token"))
