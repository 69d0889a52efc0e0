#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
int X[10],Y[10];
int metidas[3][9],cant[3];
int sig=1;
int esTronera(int x,int y){
    if(y>1 && y<18) return 0;
    if(x<3 || x>66) return 1;
    return x>=33 && x<=36;
}
void imprimir(){
    cout<<"+"<<string(70,'-')<<"+\n";
    for(int f=0;f<20;f++){
        string l(70,' ');
        for(int c=0;c<70;c++) if(esTronera(c,f)) l[c]=219;
        for(int k=9;k>=sig;k--) if(Y[k]==f) l[X[k]]='0'+k;
        cout<<"|"<<l<<"|\n";
    }
    cout<<"+"<<string(70,'-')<<"+\n";
}
int main(){
    for(int k=1;k<=9;k++){
        X[k]=rand()%60+5;
        Y[k]=rand()%16+2;
    }
    cout<<"JUEGO DE LAS 9 BOLAS (dura 2 minutos)\n";
    long t0=time(NULL);
    int j=1;
    while(sig<=9){
        imprimir();
        cout<<"J1="<<cant[1]<<" J2="<<cant[2]<<"  van "<<time(NULL)-t0<<" seg\n";
        cout<<"Jugador "<<j<<" tire la bola "<<sig<<" con una flecha >> "<<endl;
        int t;
        do{ t=getch(); }while(t!=72&&t!=75&&t!=77&&t!=80);
        if(time(NULL)-t0>=120){ cout<<"Ya no hay tiempo\n"; break; }
        int a=(t==77||t==72)?1:-1;
        int b=(t==80||t==77)?1:-1;
        int r=0;
        while(!esTronera(X[sig],Y[sig])){
            bool h=X[sig]+a<0||X[sig]+a>69, v=Y[sig]+b<0||Y[sig]+b>19;
            if(h||v){
                r++;
                cout<<"rebote "<<r<<" en ("<<X[sig]<<","<<Y[sig]<<")\n";
                if(r==3) break;
                if(h) a*=-1;
                if(v) b*=-1;
            }
            X[sig]+=a; Y[sig]+=b;
        }
        if(r<3){
            cout<<"La bola "<<sig<<" entro!\n";
            metidas[j][cant[j]++]=sig++;
        }else cout<<"No entro\n";
        j=3-j;
    }
    for(j=1;j<=2;j++)
        cout<<"Jugador "<<j<<" -> entronadas: "<<cant[j]<<" no entronadas: "<<9-cant[j]<<endl;
    if(cant[1]>cant[2]) cout<<"GANADOR: Jugador 1\n";
    else if(cant[2]>cant[1]) cout<<"GANADOR: Jugador 2\n";
    else cout<<"EMPATE\n";
}
