# Start server.mjs, and then run this in the same folder: langgap audit --config langgap.yaml
cases: cases.yaml
langs: [de, es]
within: 10
model: [help-desk]

models:
  help-desk:
    url: http://127.0.0.1:3000/api/ask
    body: { question: "{input}" }
    reply: { text: $.answer, sources: "$.articles[*].id" }
    concurrency: 20
