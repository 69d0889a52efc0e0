#include<stdio.h>
#include<stdlib.h>
#include<time.h>

int elementos[3][8];
int camino1[5000],camino2[5000],n1=0,n2=0;
int posA=1,posB=1,estA,estB;
int aA=0,vA=0,tA=0,aB=0,vB=0,tB=0;

int buscar(int x,int v[],int n){
    int i;
    for(i=0;i<n;i++){
        if(v[i]==x){return 1;}
    }
    return 0;
}
void asignarPosicionElementos(int c[3][8]){
    int k=0,x;
    while(k<24){
        x=rand()%49+2;
        if(buscar(x,c[0],8)==0&&buscar(x,c[1],8)==0&&buscar(x,c[2],8)==0){
            c[k/8][k%8]=x;
            k++;
        }
    }
}
int LanzarDado(){ return (rand()%6)+1; }
int generarEstado(){ return (rand()%3)-3; }
void mostrarElemento(int posicion,int c[3][8]){
    if(buscar(posicion,c[0],8)){printf(" La casilla tiene armas\n");}
    else if(buscar(posicion,c[1],8)){printf(" La casilla tiene viveres\n");}
    else if(buscar(posicion,c[2],8)){printf(" La casilla tiene tesoros\n");}
    else{printf(" La casilla esta vacia\n");}
}
int recogerElemento(int estado,int posicion,int c[3][8]){
    if(estado==-1&&buscar(posicion,c[0],8)){return 1;}
    if(estado==-2&&buscar(posicion,c[1],8)){return 2;}
    if(estado==-3&&buscar(posicion,c[2],8)){return 3;}
    return 0;
}
void mostrarMensaje(char jugador){
    if(jugador=='A'){printf(" Jugador A -> posicion %d, estado %d\n",posA,estA);}
    if(jugador=='B'){printf(" Jugador B -> posicion %d, estado %d\n",posB,estB);}
}
float calcularRiqueza(int armas,int viveres,int tesoros){
    float r;
    r=((float)armas/2+1)*100+0.5*viveres+tesoros;
    return r;
}
int main(){
    int d,r,ronda=1;
    float rA,rB;
    srand(time(NULL));
    asignarPosicionElementos(elementos);
    printf("Bienvenidos!! (estados: -1 fortaleza, -2 hambre, -3 super heroe)\n");
    while(1){
        printf("\n##### RONDA %d #####\n",ronda);
        d=LanzarDado();
        estA=generarEstado();
        printf("Turno de A, dado = %d\n",d);
        if(posA+d<=50){
            posA=posA+d;
            printf(" Avanza\n");
            if(buscar(posA,camino2,n2)){
                if(tA>0){
                    tA--;
                    printf(" Pierde un tesoro para no regresar\n");
                }else{
                    posA=posA-10;
                    printf(" Ya estaba visitada, retrocede 10\n");
                }
            }else if(buscar(posA,camino1,n1)==0){
                camino1[n1]=posA;
                n1++;
                mostrarElemento(posA,elementos);
                r=recogerElemento(estA,posA,elementos);
                if(r==1){aA++;printf(" Recoge armas\n");}
                if(r==2){vA++;printf(" Recoge viveres\n");}
                if(r==3){tA++;printf(" Recoge tesoros\n");}
            }
        }else{printf(" No puede moverse\n");}
        mostrarMensaje('A');
        if(posA==50){break;}

        d=LanzarDado();
        estB=generarEstado();
        printf("Turno de B, dado = %d\n",d);
        if(posB+d<=50){
            posB=posB+d;
            printf(" Avanza\n");
            if(buscar(posB,camino1,n1)){
                if(tB>0){
                    tB--;
                    printf(" Pierde un tesoro para no regresar\n");
                }else{
                    posB=posB-10;
                    printf(" Ya estaba visitada, retrocede 10\n");
                }
            }else if(buscar(posB,camino2,n2)==0){
                camino2[n2]=posB;
                n2++;
                mostrarElemento(posB,elementos);
                r=recogerElemento(estB,posB,elementos);
                if(r==1){aB++;printf(" Recoge armas\n");}
                if(r==2){vB++;printf(" Recoge viveres\n");}
                if(r==3){tB++;printf(" Recoge tesoros\n");}
            }
        }else{printf(" No puede moverse\n");}
        mostrarMensaje('B');
        if(posB==50){break;}
        ronda++;
    }
    rA=calcularRiqueza(aA,vA,tA);
    rB=calcularRiqueza(aB,vB,tB);
    printf("\nRiqueza de A: %.1f\nRiqueza de B: %.1f\n",rA,rB);
    if(rA>rB){printf("El ganador es A\n");}
    else if(rB>rA){printf("El ganador es B\n");}
    else{printf("Es un empate\n");}
    return 0;
}
