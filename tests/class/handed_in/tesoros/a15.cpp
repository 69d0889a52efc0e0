#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int casilla[2];
int estado[2];
bool pisada[2][60];

int LanzarDado(){
    int x=rand()%6;
    return x+1;
}

int generarEstado(){
    int x=rand()%3+1;
    return x*(-1);
}

void mostrarMensaje(int jugador){
    cout<<"Posicion del jugador "<<jugador+1<<": "<<casilla[jugador]<<endl;
    if(estado[jugador]==-1){
        cout<<"Estado: fortaleza"<<endl;
    }
    if(estado[jugador]==-2){
        cout<<"Estado: hambre"<<endl;
    }
    if(estado[jugador]==-3){
        cout<<"Estado: super heroe"<<endl;
    }
}

float calcularRiqueza(int armas,int viveres,int tesoros){
    return (armas/2.0+1)*100+0.5*viveres+tesoros;
}

void carrera(){
    for(int i=0;i<60;i++){
        pisada[0][i]=false;
        pisada[1][i]=false;
    }
    casilla[0]=1;
    casilla[1]=1;
    int t=0;
    while(casilla[0]!=50 && casilla[1]!=50){
        cout<<"\nTURNO JUGADOR "<<t+1<<endl;
        int dado=LanzarDado();
        cout<<"Numero del dado: "<<dado<<endl;
        if(casilla[t]+dado>50){
            cout<<"No avanza"<<endl;
        }
        else{
            casilla[t]=casilla[t]+dado;
            estado[t]=generarEstado();
            if(pisada[1-t][casilla[t]]){
                cout<<"Retrocede"<<endl;
                casilla[t]=casilla[t]-10;
                if(casilla[t]<1){
                    casilla[t]=1;
                }
            }
            else{
                cout<<"Avanza"<<endl;
                pisada[t][casilla[t]]=true;
            }
        }
        mostrarMensaje(t);
        system("pause");
        t=1-t;
    }
    cout<<"\nFin de la carrera"<<endl;
}

int main(){
    srand(time(NULL));
    int op=0;
    do{
        cout<<"\nMENU\n1. Jugar\n2. Ver premios\n0. Salir\nDigite una opcion: ";
        cin>>op;
        if(op==1){
            carrera();
        }
        if(op==2){
            cout<<"Proximamente"<<endl;
        }
    }while(op!=0 && cin);
    return 0;
}
