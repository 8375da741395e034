import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { listening } from "./loopback";

export const event = (choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`;

/**
 * An OpenAI-compatible server that gives one choice and no log-probabilities. `answer` gets a request's words, and
 * returns the text to stream or else handles the response itself.
 * @param tags What Ollama would list at its own route. Without them there is no such route.
 */
export async function chatServer(answer, models = ["quill"], tags = undefined) {
  const heard = [];
  const server = createServer(async (request, response) => {
    if (request.url === "/v1/models") return void response.end(JSON.stringify({ data: models.map((id) => ({ id })) }));
    if (request.url === "/api/tags")
      return void response.writeHead(tags ? 200 : 404).end(JSON.stringify({ models: tags }));
    const body = await json(request);
    heard.push(body);
    response.setHeader("content-type", "text/event-stream");
    const text = answer(body.messages[0].content, response);
    if (typeof text !== "string") return;
    for (const content of text.split(/(?= )/)) response.write(event({ delta: { content } }));
    response.end("data: [DONE]\n\n");
  });
  return { address: await listening(server), heard, server };
}
