openapi: 3.1.0
info: {title: Plant nursery, version: "2"}
servers: [{url: "https://{region}.nursery.invalid/v2", variables: {region: {default: eu}}}]
security: [{key: []}]
paths:
  /plants:
    get:
      operationId: plants/search
      summary: Returns plants for sale
      tags: [catalogue]
      security: []
      parameters:
        - {name: light, in: query, explode: false, schema: {type: array, items: {enum: [sun, shade]}}}
        - {name: filter, in: query, style: deepObject, schema: {properties: {hardy: {type: boolean, default: true}}}}
        - {name: limit, in: query, schema: {type: integer}}
      responses:
        200: {content: {application/json: {schema: {properties: {
          data: {type: array, items: {$ref: "#/components/schemas/Plant"}}, next_cursor: {type: string}}}}}}
  /users/{userId}/deliveries:
    parameters: [{name: userId, in: path, required: true, schema: {type: integer}}]
    post:
      operationId: bookDelivery
      summary: Book my delivery
      requestBody: {$ref: "#/components/requestBodies/Delivery"}
      responses: {201: {content: {application/json: {schema: {$ref: "#/components/schemas/Delivery"}}}}}
  /deliveries/{id}:
    delete:
      security: [{oauth: []}]
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    head: {}
  /plants/{id}/photo:
    put: {operationId: setPhoto, requestBody: {content: {image/png: {}}}}
  /beds:
    post:
      operationId: planBed
      requestBody: {content: {application/json: {schema: {$ref: "beds.yaml#/Bed"}}}}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: Nursery-Key}
    oauth: {type: oauth2}
  requestBodies:
    Delivery: {content: {application/json: {schema: {$ref: "#/components/schemas/Delivery"}}}}
  schemas:
    Plant:
      properties:
        id: {type: integer}
        name: {type: string}
        care: {properties: {watering: {type: [string, "null"]}}}
        parent: {$ref: "#/components/schemas/Plant"}
    Delivery:
      allOf:
        - {required: [id], properties: {id: {type: string, readOnly: true}}}
        - required: [lines, address, arrivesAt]
          properties:
            arrivesAt: {type: string, format: date-time}
            address: {required: [street], properties: {street: {type: string}}}
            lines: {type: array, items: {properties: {plantId: {type: integer}, quantity: {type: integer}}}}
            follows: {$ref: "#/components/schemas/Delivery"}
            extras: {type: object}
